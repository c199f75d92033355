#include "core/cli/command_line.h"

#include "core/base/encoding.h"
#include "core/base/text.h"
#include "core/base/version.h"
#include "core/cli/completion.h"
#include "core/cli/man_page.h"

namespace champion::cli {
namespace {

/// CLI11 tells what it knows of a value only as a name for its type, such as "TEXT:{2d,3d}".
Parameter parameter_of(const CLI::Option& option) {
    Parameter parameter{.name = option.get_name(),
                        .help = option.get_description(),
                        .is_required = option.get_required(),
                        .is_repeated = option.get_expected_max() > 1};
    const std::string type = option.get_type_name();
    if (parameter.is_option() && option.get_items_expected_max() > 0) {
        parameter.value = type.substr(0, type.find(':'));
    }
    if (parameter.value.ends_with("INT")) {
        parameter.value = "N";
    }
    if (const auto open = type.find('{'); open != std::string::npos) {
        const std::string list = type.substr(open + 1, type.find('}') - open - 1);
        const auto choices = split(list, ',');
        parameter.choices.assign(choices.begin(), choices.end());
    }
    return parameter;
}

CommandOutline outline_of(const CLI::App& program) {
    CommandOutline outline{program.get_name(), program.get_description()};
    for (const CLI::Option* option : program.get_options()) {
        if (option != program.get_help_ptr() || program.get_parent() == nullptr) {
            outline.parameters.push_back(parameter_of(*option));
        }
    }
    for (const CLI::App* command : program.get_subcommands({})) {
        outline.commands.push_back(outline_of(*command));
    }
    return outline;
}

/// On Windows, CLI11 would take a path such as /games/club.pgn for an option.
void take_slashes_for_paths(CLI::App& command) {
    command.allow_windows_style_options(false);
    for (CLI::App* subcommand : command.get_subcommands({})) {
        take_slashes_for_paths(*subcommand);
    }
}

} // namespace

std::optional<int> parse(CLI::App& program, int argc, const char* const* argv) {
    static const std::map<std::string, std::string (*)(const CommandOutline&)> writers{
        {"man", man_page},
        {"bash", bash_completion},
        {"zsh", zsh_completion},
        {"fish", fish_completion}};
    const auto generate = [&program](const std::string& kind) {
        std::cout << writers.at(kind)(outline_of(program));
        throw CLI::Success();
    };
    program.set_version_flag("--version", program.get_name() + ' ' + std::string(version()));
    program
        .add_option_function<std::string>("--generate", generate,
                                          "Write the manual page or a shell's completion, and exit")
        ->check(CLI::IsMember(writers));
    take_slashes_for_paths(program);
    try {
        program.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return program.exit(error) == 0 ? 0 : 2;
    }
    return std::nullopt;
}

void add_encoding_option(CLI::App& command, std::string& encoding) {
    const auto is_known = [](const std::string& name) {
        const auto checked = check_encoding(name);
        return checked ? std::string() : checked.error().english();
    };
    command
        .add_option("--encoding", encoding,
                    "The file's encoding, such as windows-1251; UTF-8 or Windows-1252 by default")
        ->type_name("NAME")
        ->check(is_known);
}

} // namespace champion::cli
