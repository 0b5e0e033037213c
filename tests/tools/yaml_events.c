/* The benchmark's baseline for YAML: libyaml's event loop over a file, and nothing else. */
#include <stdbool.h>
#include <yaml.h>

int main(int argc, char **argv) {
    FILE *file = argc == 2 ? fopen(argv[1], "rb") : NULL;
    yaml_parser_t parser;
    if (!file || !yaml_parser_initialize(&parser))
        return 1;
    yaml_parser_set_input_file(&parser, file);
    bool ended = false;
    for (yaml_event_t event; !ended && yaml_parser_parse(&parser, &event);
         yaml_event_delete(&event))
        ended = event.type == YAML_STREAM_END_EVENT;
    yaml_parser_delete(&parser);
    return fclose(file) != 0 || !ended;
}
