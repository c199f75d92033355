#include "core/cli/completion.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace champion::cli {
namespace {

/// One word, to any of the three shells.
std::string in_quotes(std::string_view text) {
    std::string word = "'";
    for (const char letter : text) {
        word += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
    }
    return word + "'";
}

std::string spaced(const std::vector<std::string>& words) {
    return fmt::format("{}", fmt::join(words, " "));
}

bool has_file_argument(const CommandOutline& command) {
    return std::ranges::any_of(command.parameters, [](const Parameter& each) {
        return !each.is_option() && each.takes_file();
    });
}

std::string bash_case(const std::string& pattern, const CommandOutline& command) {
    std::vector<std::string> words;
    std::string values;
    for (const Parameter& each : command.parameters) {
        if (each.is_option()) {
            words.push_back(each.name);
        }
        if (!each.value.empty()) {
            values += fmt::format("        {}) words={} files={} ;;\n", each.name,
                                  in_quotes(spaced(each.choices)), each.takes_file());
        }
    }
    for (const CommandOutline& each : command.commands) {
        words.push_back(each.name);
    }
    return fmt::format("    {})\n        case $3 in\n{}        *) words={} files={} ;;\n"
                       "        esac ;;\n",
                       pattern, values, in_quotes(spaced(words)), has_file_argument(command));
}

std::string zsh_arguments(const CommandOutline& command) {
    std::string line = "_arguments";
    for (const Parameter& each : command.parameters) {
        std::string action = each.takes_file() ? "_files" : " ";
        if (!each.choices.empty()) {
            action = "(" + spaced(each.choices) + ")";
        }
        const std::string value = each.value.empty() ? "" : ":" + each.value + ":" + action;
        line += " \\\n        " +
                in_quotes(each.is_option() ? fmt::format("{}[{}]{}", each.name, each.help, value)
                                           : fmt::format("{}:{}:{}", each.is_repeated ? "*" : "",
                                                         each.name, action));
    }
    return line;
}

std::string fish_lines(const std::string& start, const CommandOutline& command) {
    std::string lines = has_file_argument(command) ? "" : start + " -f\n";
    for (const Parameter& each : command.parameters) {
        if (!each.is_option()) {
            continue;
        }
        lines += fmt::format("{} -l {} -d {}", start, each.name.substr(2), in_quotes(each.help));
        if (!each.value.empty()) {
            lines += each.takes_file() ? " -r -F" : " -x -a " + in_quotes(spaced(each.choices));
        }
        lines += '\n';
    }
    return lines;
}

} // namespace

std::string bash_completion(const CommandOutline& program) {
    std::string cases;
    for (const CommandOutline& command : program.commands) {
        cases += bash_case(command.name, command);
    }
    return fmt::format(R"(_{0}() {{
    local words files
    case ${{COMP_WORDS[*]:1:COMP_CWORD > 1}} in
{1}    esac
    COMPREPLY=()
    if $files && [[ $2 != -* ]]; then
        compopt -o default
    else
        mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
    fi
}}
complete -F _{0} {0}
)",
                       program.name, cases + bash_case("*", program));
}

std::string zsh_completion(const CommandOutline& program) {
    const std::string heading = "#compdef " + program.name + '\n';
    if (program.commands.empty()) {
        return heading + zsh_arguments(program) + '\n';
    }
    std::vector<std::string> commands;
    std::string cases;
    for (const CommandOutline& command : program.commands) {
        commands.push_back(in_quotes(command.name + ':' + command.summary));
        cases += fmt::format("    {}) {} ;;\n", command.name, zsh_arguments(command));
    }
    return heading + fmt::format(R"(if ((CURRENT == 2)); then
    local commands=({})
    _describe command commands || {}
    return
fi
shift words
((CURRENT--))
case $words[1] in
{}esac
)",
                                 spaced(commands), zsh_arguments(program), cases);
}

std::string fish_completion(const CommandOutline& program) {
    const std::string start = "complete -c " + program.name;
    const std::string first =
        program.commands.empty() ? start : start + " -n __fish_use_subcommand";
    std::string script = fish_lines(first, program);
    for (const CommandOutline& command : program.commands) {
        script += fmt::format("{} -a {} -d {}\n", first, command.name, in_quotes(command.summary));
        script += fish_lines(
            fmt::format("{} -n '__fish_seen_subcommand_from {}'", start, command.name), command);
    }
    return script;
}

} // namespace champion::cli
