#include "run.h"

#include "support/folders.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace champion::cli {

Outcome run(const std::string& program, std::vector<std::string> arguments,
            std::string_view input) {
    const test::ScratchFolder folder;
    const std::string in = folder / "in";
    const std::string out = folder / "out";
    const std::string errors = folder / "errors";
    test::write_file(in, input);
    posix_spawn_file_actions_t actions{};
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, in.c_str(), O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, out.c_str(), O_WRONLY | O_CREAT,
                                     0600);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, errors.c_str(), O_WRONLY | O_CREAT,
                                     0600);

    arguments.insert(arguments.begin(), program);
    std::vector<char*> pointers(arguments.size() + 1);
    std::ranges::transform(arguments, pointers.begin(),
                           [](std::string& each) { return each.data(); });
    pid_t child = 0;
    int status = 0;
    const bool exited =
        posix_spawn(&child, program.c_str(), &actions, nullptr, pointers.data(), environ) == 0 &&
        waitpid(child, &status, 0) == child && WIFEXITED(status);
    posix_spawn_file_actions_destroy(&actions);
    return {exited ? WEXITSTATUS(status) : -1, test::contents_of(out), test::contents_of(errors)};
}

Outcome run_champion(std::vector<std::string> arguments, std::string_view input) {
    return run(test::program("champion"), std::move(arguments), input);
}

} // namespace champion::cli
