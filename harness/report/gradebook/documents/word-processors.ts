import { strToU8, zipSync } from "fflate";
import { type Content, type Markup, markup } from "../../markup.js";

// Each gives a paragraph for each line, in a font of fixed width, which keeps grids in line.

const openXml = "http://schemas.openxmlformats.org";
const oasis = "urn:oasis:names:tc:opendocument:xmlns";
const odtType = "application/vnd.oasis.opendocument.text";

export function docx(lines: readonly string[]): Uint8Array {
  const font = markup`<w:rPr><w:rFonts w:ascii="Courier New" w:hAnsi="Courier New"/><w:sz w:val="14"/></w:rPr>`;
  const paragraphs = lines.map(
    (line) => markup`<w:p><w:r>${font}<w:t xml:space="preserve">${line}</w:t></w:r></w:p>`,
  );
  return zipSync({
    "[Content_Types].xml": xml(markup`<Types xmlns="${openXml}/package/2006/content-types">
      <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
      <Override PartName="/word/document.xml"
        ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/>
    </Types>`),
    "_rels/.rels": xml(markup`<Relationships xmlns="${openXml}/package/2006/relationships">
      <Relationship Id="rId1" Target="word/document.xml"
        Type="${openXml}/officeDocument/2006/relationships/officeDocument"/>
    </Relationships>`),
    "word/document.xml": xml(
      markup`<w:document xmlns:w="${openXml}/wordprocessingml/2006/main"><w:body>${paragraphs}</w:body></w:document>`,
    ),
  });
}

export function odt(lines: readonly string[]): Uint8Array {
  // Plain spaces in a row count as one, and as none at the start.
  const spaced = (line: string): Content =>
    line.split(/(^ +| {2,})/).map((part, at) => (at % 2 ? markup`<text:s text:c="${part.length}"/>` : part));
  const paragraphs = lines.map((line) => markup`<text:p text:style-name="Line">${spaced(line)}</text:p>`);
  const office = markup`office:version="1.2" xmlns:office="${oasis}:office:1.0"`;
  return zipSync({
    // It must come first, and not be compressed.
    mimetype: [strToU8(odtType), { level: 0 }],
    "META-INF/manifest.xml":
      xml(markup`<manifest:manifest xmlns:manifest="${oasis}:manifest:1.0" manifest:version="1.2">
      <manifest:file-entry manifest:full-path="/" manifest:media-type="${odtType}"/>
      <manifest:file-entry manifest:full-path="styles.xml" manifest:media-type="text/xml"/>
      <manifest:file-entry manifest:full-path="content.xml" manifest:media-type="text/xml"/>
    </manifest:manifest>`),
    "styles.xml": xml(markup`<office:document-styles ${office} xmlns:style="${oasis}:style:1.0"
      xmlns:fo="${oasis}:xsl-fo-compatible:1.0">
      <office:styles><style:style style:name="Line" style:family="paragraph">
        <style:text-properties fo:font-family="Courier New" fo:font-size="7pt"/>
      </style:style></office:styles>
    </office:document-styles>`),
    "content.xml": xml(markup`<office:document-content ${office} xmlns:text="${oasis}:text:1.0">
      <office:body><office:text>${paragraphs}</office:text></office:body>
    </office:document-content>`),
  });
}

export function rtf(lines: readonly string[]): Uint8Array {
  // It spells each UTF-16 unit as a signed number, and then gives a `?` for readers that lack it.
  const spelled = (unit: string): string => `\\u${(unit.charCodeAt(0) << 16) >> 16}\\'3f`;
  const body = lines.map((line) => `${line.replace(/[\\{}]/g, "\\$&").replace(/[^ -~]/g, spelled)}\\par\n`);
  return strToU8(`{\\rtf1\\ansi\\deff0{\\fonttbl{\\f0\\fmodern Courier New;}}\\f0\\fs14\n${body.join("")}}`);
}

function xml(root: Markup): Uint8Array {
  return strToU8(`<?xml version="1.0" encoding="UTF-8"?>\n${root.source}`);
}
