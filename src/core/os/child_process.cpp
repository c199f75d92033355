#include "core/os/child_process.h"

#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <thread>

namespace champion::os {

Expected<std::unique_ptr<ChildProcess>> ChildProcess::start(const std::vector<std::string>& command,
                                                            const std::filesystem::path& folder) {
    if (command.empty()) {
        return failure(phrase("Process", "No program was named."));
    }
    const auto cannot_start = [&] {
        const Message why = last_error();
        return failure(phrase("Process", "%1 cannot be started: %2.").with(command.front(), why));
    };
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
        return cannot_start();
    }
    Descriptor ours(ends[0]);
    const Descriptor theirs(ends[1]);

    std::vector<std::string> words = command;
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    if (!folder.empty()) {
        posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
    }
    posix_spawn_file_actions_adddup2(&actions, theirs.number(), STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, theirs.number(), STDOUT_FILENO);
    pid_t id = 0;
    const int error = posix_spawn(&id, arguments[0], &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
        errno = error;
        return cannot_start();
    }
    return std::unique_ptr<ChildProcess>(new ChildProcess(id, std::move(ours)));
}

ChildProcess::~ChildProcess() {
    if (!exit_status_) {
        kill(id_, SIGKILL);
        waitpid(id_, nullptr, 0);
    }
}

bool ChildProcess::write(std::string_view text) const {
    pollfd writable{socket_.number(), POLLOUT, 0};
    constexpr int patience_ms = 5'000;
    while (!text.empty() && poll(&writable, 1, patience_ms) > 0) {
        const ssize_t sent =
            send(socket_.number(), text.data(), text.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
        if (sent < 0 && errno != EINTR && errno != EAGAIN) {
            break;
        }
        text.remove_prefix(std::max<ssize_t>(sent, 0));
    }
    return text.empty();
}

void ChildProcess::close_input() const {
    shutdown(socket_.number(), SHUT_WR);
}

Expected<std::string, ChildProcess::Silence>
ChildProcess::read_line(std::optional<Instant> deadline) {
    constexpr std::size_t longest_line = 1 << 20;
    std::size_t end = unread_.find('\n');
    while (end == std::string::npos && unread_.size() < longest_line) {
        const Duration left =
            deadline ? std::clamp<Duration>(*deadline - current_instant(), 0ms, 1h) : 1h;
        pollfd readable{socket_.number(), POLLIN, 0};
        if (poll(&readable, 1, static_cast<int>(left.count())) <= 0) {
            if (deadline && current_instant() >= *deadline) {
                return failure(Silence::timed_out);
            }
            continue;
        }
        std::array<char, 4096> buffer{};
        const ssize_t count = read(socket_.number(), buffer.data(), buffer.size());
        if (count <= 0 && unread_.empty()) {
            return failure(Silence::closed);
        }
        if (count <= 0) { // Last words need no line end.
            break;
        }
        unread_.append(buffer.data(), count);
        end = unread_.find('\n', unread_.size() - count);
    }
    std::string line = unread_.substr(0, end);
    unread_.erase(0, line.size() + 1);
    if (line.ends_with('\r')) {
        line.pop_back();
    }
    return line;
}

std::optional<int> ChildProcess::wait_for_exit(Instant deadline) {
    while (!exit_status_) {
        if (int status = 0; waitpid(id_, &status, WNOHANG) == id_) {
            exit_status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
        } else if (current_instant() >= deadline) {
            break;
        } else {
            std::this_thread::sleep_for(2ms);
        }
    }
    return exit_status_;
}

} // namespace champion::os
