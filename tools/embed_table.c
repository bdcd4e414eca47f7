// Turns a YAML list of flat mappings on stdin into C initializers on stdout, so that the shim
// parses no table while a build waits for it.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <yaml.h>

static yaml_node_t *expect(yaml_node_t *node, yaml_node_type_t type)
{
    if (node && node->type == type)
        return node;
    fprintf(stderr, "embed_table: line %zu: expected a list of flat mappings\n",
            node ? node->start_mark.line + 1 : 1);
    exit(1);
}

static const char *scalar(yaml_document_t *document, int index)
{
    yaml_node_t *node = expect(yaml_document_get_node(document, index), YAML_SCALAR_NODE);
    const char *text = (const char *)node->data.scalar.value;
    if (!strpbrk(text, "\"\\\n"))
        return text;
    fprintf(stderr, "embed_table: line %zu: quotes, backslashes and line breaks are not allowed\n",
            node->start_mark.line + 1);
    exit(1);
}

static void print_row(yaml_document_t *document, yaml_node_t *row)
{
    printf("{");
    for (yaml_node_pair_t *pair = row->data.mapping.pairs.start; pair < row->data.mapping.pairs.top;
         pair++)
        printf(".%s = \"%s\", ", scalar(document, pair->key), scalar(document, pair->value));
    printf("},\n");
}

int main(void)
{
    yaml_parser_t parser;
    yaml_document_t document;
    yaml_parser_initialize(&parser);
    yaml_parser_set_input_file(&parser, stdin);
    if (!yaml_parser_load(&parser, &document)) {
        fprintf(stderr, "embed_table: line %zu: %s\n", parser.problem_mark.line + 1,
                parser.problem);
        return 1;
    }
    yaml_node_t *rows = expect(yaml_document_get_root_node(&document), YAML_SEQUENCE_NODE);
    for (yaml_node_item_t *row = rows->data.sequence.items.start;
         row < rows->data.sequence.items.top; row++)
        print_row(&document, expect(yaml_document_get_node(&document, *row), YAML_MAPPING_NODE));
    yaml_document_delete(&document);
    yaml_parser_delete(&parser);
    return fflush(stdout) != 0;
}
