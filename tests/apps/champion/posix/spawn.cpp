#include "../run.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>

namespace champion::cli {

int spawn_and_wait(std::vector<std::string> command, const Redirection& files) {
    constexpr int writing = O_WRONLY | O_CREAT;
    posix_spawn_file_actions_t actions{};
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, files.input.c_str(), O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, files.output.c_str(), writing, 0600);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, files.errors.c_str(), writing, 0600);

    std::vector<char*> words(command.size() + 1);
    std::ranges::transform(command, words.begin(), [](std::string& each) { return each.data(); });
    pid_t child = 0;
    int status = 0;
    const bool exited =
        posix_spawn(&child, words.front(), &actions, nullptr, words.data(), environ) == 0 &&
        waitpid(child, &status, 0) == child && WIFEXITED(status);
    posix_spawn_file_actions_destroy(&actions);
    return exited ? WEXITSTATUS(status) : -1;
}

} // namespace champion::cli
