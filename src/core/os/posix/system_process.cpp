#include "core/os/system_process.h"

#include "core/os/descriptor.h"

#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>

namespace champion::os {
namespace {

class PosixProcess final : public SystemProcess {
public:
    PosixProcess(pid_t id, Descriptor socket) : id_(id), socket_(std::move(socket)) {}
    PosixProcess(const PosixProcess&) = delete;
    PosixProcess& operator=(const PosixProcess&) = delete;

    ~PosixProcess() override {
        if (!exit_status_) {
            kill(id_, SIGKILL);
            waitpid(id_, nullptr, 0);
        }
    }

    int id() const override { return id_; }

    std::optional<std::size_t> send(std::string_view bytes, Duration patience) override {
        if (!becomes_ready(POLLOUT, patience)) {
            return std::nullopt;
        }
        const ssize_t sent =
            ::send(socket_.number(), bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
        if (sent < 0 && errno != EINTR && errno != EAGAIN) {
            return std::nullopt;
        }
        return std::max<ssize_t>(sent, 0);
    }

    void close_input() override { shutdown(socket_.number(), SHUT_WR); }

    Expected<std::size_t, ChildProcess::Silence> receive(std::span<char> buffer,
                                                         Duration patience) override {
        if (!becomes_ready(POLLIN, patience)) {
            return failure(ChildProcess::Silence::timed_out);
        }
        const ssize_t count = read(socket_.number(), buffer.data(), buffer.size());
        if (count <= 0) {
            return failure(ChildProcess::Silence::closed);
        }
        return count;
    }

    std::optional<int> exit_status() override {
        if (int status = 0; !exit_status_ && waitpid(id_, &status, WNOHANG) == id_) {
            exit_status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
        }
        return exit_status_;
    }

private:
    bool becomes_ready(std::int16_t event, Duration patience) const {
        pollfd watched{socket_.number(), event, 0};
        return poll(&watched, 1, static_cast<int>(patience.count())) > 0;
    }

    pid_t id_;
    Descriptor socket_; // A socket and not pipes, so that writing to the dead raises no signal.
    std::optional<int> exit_status_;
};

} // namespace

std::unique_ptr<SystemProcess> SystemProcess::start(const std::vector<std::string>& command,
                                                    const std::filesystem::path& folder) {
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
        return nullptr;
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
        return nullptr;
    }
    return std::make_unique<PosixProcess>(id, std::move(ours));
}

} // namespace champion::os
