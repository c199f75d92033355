#include "run.h"

#include "support/folders.h"

namespace champion::cli {

Outcome run(const std::filesystem::path& program, const Arguments& arguments,
            std::string_view input) {
    const test::ScratchFolder folder;
    const Redirection files{folder / "in", folder / "out", folder / "errors"};
    test::write_file(files.input, input);
    const int status = spawn_and_wait(command_of(program, arguments), files);
    return {status, test::contents_of(files.output), test::contents_of(files.errors)};
}

Outcome run_champion(const Arguments& arguments, std::string_view input) {
    return run(test::program("champion"), arguments, input);
}

std::vector<std::string> command_of(const std::filesystem::path& program,
                                    const Arguments& arguments) {
    std::vector command{program.string()};
    for (const std::filesystem::path& argument : arguments) {
        command.push_back(argument.string());
    }
    return command;
}

} // namespace champion::cli
