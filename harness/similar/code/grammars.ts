/** A language, as far as comparing goes. Its parser is `tree-sitter-ID.wasm`, which the build copies in. */
export interface Grammar {
  id: string;
  /** The ids of the languages that it reads, as verdicts give them. */
  languages: string[];
  files: RegExp;
  /** How a statement that only prints begins, less its white space. */
  prints: RegExp;
  /** Whether one file reaches another's functions by that file's name. */
  hasModules?: boolean;
}

export const grammars: Grammar[] = [
  {
    id: "java",
    languages: ["java"],
    files: /\.java$/i,
    prints: /^(System\.)?(out|err)\.(print|format|flush)/,
  },
  {
    id: "c",
    languages: ["c"],
    files: /\.([ch]|[ch]pp|cc|cxx)$/i,
    prints: /^(f?printf|f?puts|putchar|fflush)\(/,
  },
  {
    id: "python",
    languages: ["python"],
    files: /\.pyw?$/i,
    prints: /^(print\(|sys\.std(out|err)\.|logging\.)/,
    hasModules: true,
  },
  // It reads JavaScript too, so a copy is found that only gained or lost its types.
  {
    id: "typescript",
    languages: ["typescript", "javascript"],
    files: /\.[cm]?[jt]s$/i,
    prints: /^(console|process\.std(out|err))\./,
    hasModules: true,
  },
];

export function grammarOf(path: string): Grammar | undefined {
  return grammars.find(({ files }) => files.test(path));
}

// The grammars mostly agree on the names of nodes, so one table serves them all.
const nodeTypes = {
  /** It says nothing of how a program works, and is easy to add or to take away. */
  trimming: `comment line_comment block_comment hash_bang_line line_continuation import_declaration import_statement
    import_from_statement package_declaration preproc_include modifiers throws storage_class_specifier type_qualifier
    accessibility_modifier type type_annotation type_arguments type_parameters interface_declaration
    type_alias_declaration pass_statement global_statement empty_statement { } ( ) ] ; , : -> const let var export`,
  name: `identifier type_identifier field_identifier property_identifier private_property_identifier
    shorthand_property_identifier shorthand_property_identifier_pattern statement_identifier`,
  text: "string_literal concatenated_string string template_string character_literal char_literal",
  function:
    "method_declaration constructor_declaration function_definition function_declaration method_definition",
  class: "class_declaration class_definition enum_declaration record_declaration",
  block: "block compound_statement statement_block constructor_body class_body else_clause",
  branch: "if_statement",
  loop: "for_statement enhanced_for_statement for_in_statement while_statement do_statement",
  declaration: `local_variable_declaration field_declaration declaration lexical_declaration variable_declaration
    public_field_definition preproc_def`,
  declarator: "variable_declarator init_declarator array_declarator pointer_declarator function_declarator",
  statement: "expression_statement",
  assignment: `assignment_expression assignment augmented_assignment augmented_assignment_expression
    update_expression`,
  call: "method_invocation call_expression call",
};

export type Kind = keyof typeof nodeTypes;

const kinds = new Map(
  Object.entries(nodeTypes).flatMap(([kind, types]) =>
    types.split(/\s+/).map((type) => [type, kind as Kind]),
  ),
);

export function kindOf(nodeType: string): Kind | undefined {
  return kinds.get(nodeType);
}
