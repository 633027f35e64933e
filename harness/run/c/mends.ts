import type { SourceFile } from "../../files/source-file.js";
import type { Diagnostic } from "../language.js";
import { missingLastBrace, surplus } from "../repair/file-ends.js";
import { cutShort, missingMark, missingQuote } from "../repair/punctuation.js";
import type { Mend } from "../repair/slip.js";

const opening =
  /^[ \t]*(?:#[ \t]*(?:include|define|if|pragma)|(?:typedef|struct|enum|static|extern|const|unsigned|int|char|void)\s)/m;

/** C compilers give their errors no codes. A build has no locale, so their words do not vary. */
export function mendsFor({ message }: Diagnostic, file: SourceFile, offset: number): Mend[] {
  const outside = surplus(file, offset, opening);
  if (outside.length > 0) return outside;
  if (message.startsWith("missing terminating")) return missingQuote(file, offset);
  if (!message.startsWith("expected")) return [];
  if (/at end of input$|^expected '\}'$/.test(message)) return missingLastBrace(file);
  if (message.startsWith("expected expression")) return cutShort(file, offset);
  const [expected = ""] = message.split(/ before | after /);
  const marks = [...expected.matchAll(/'(.)'/g)].map(([, mark = ""]) => mark);
  return missingMark(file, offset, marks);
}
