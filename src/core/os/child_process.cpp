#include "core/os/child_process.h"

#include "core/os/descriptor.h"
#include "core/os/system_process.h"

#include <algorithm>
#include <array>
#include <thread>

namespace champion::os {

Expected<std::unique_ptr<ChildProcess>> ChildProcess::start(const std::vector<std::string>& command,
                                                            const std::filesystem::path& folder) {
    if (command.empty()) {
        return failure(phrase("Process", "No program was named."));
    }
    auto process = SystemProcess::start(command, folder);
    if (!process) {
        const Message why = last_error();
        return failure(phrase("Process", "%1 cannot be started: %2.").with(command.front(), why));
    }
    return std::unique_ptr<ChildProcess>(new ChildProcess(std::move(process)));
}

ChildProcess::ChildProcess(std::unique_ptr<SystemProcess> process) : process_(std::move(process)) {}

ChildProcess::~ChildProcess() = default;

int ChildProcess::id() const {
    return process_->id();
}

bool ChildProcess::write(std::string_view text) const {
    constexpr Duration patience = 5s;
    while (!text.empty()) {
        const auto sent = process_->send(text, patience);
        if (!sent) {
            return false;
        }
        text.remove_prefix(*sent);
    }
    return true;
}

void ChildProcess::close_input() const {
    process_->close_input();
}

Expected<std::string, ChildProcess::Silence>
ChildProcess::read_line(std::optional<Instant> deadline) {
    constexpr std::size_t longest_line = 1 << 20;
    std::size_t end = unread_.find('\n');
    while (end == std::string::npos && unread_.size() < longest_line) {
        const Duration left =
            deadline ? std::clamp<Duration>(*deadline - current_instant(), 0ms, 1h) : 1h;
        std::array<char, 4096> buffer{};
        const auto count = process_->receive(buffer, left);
        if (count) {
            unread_.append(buffer.data(), *count);
            end = unread_.find('\n', unread_.size() - *count);
        } else if (count.error() == Silence::closed && !unread_.empty()) {
            break; // Last words need no line end.
        } else if (count.error() == Silence::closed ||
                   (deadline && current_instant() >= *deadline)) {
            return failure(count.error());
        }
    }
    std::string line = unread_.substr(0, end);
    unread_.erase(0, line.size() + 1);
    if (line.ends_with('\r')) {
        line.pop_back();
    }
    return line;
}

std::optional<int> ChildProcess::wait_for_exit(Instant deadline) {
    while (!process_->exit_status() && current_instant() < deadline) {
        std::this_thread::sleep_for(2ms);
    }
    return process_->exit_status();
}

} // namespace champion::os
