// A program that is spoken to in lines, and never waited for beyond a deadline.
#pragma once

#include "core/base/expected.h"
#include "core/base/time.h"

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace champion::os {

class SystemProcess;

class ChildProcess {
public:
    enum class Silence : std::uint8_t { timed_out, closed };

    /// `command` is the program's path and its arguments. No shell is involved. It starts in
    /// `folder`, or else where this process is.
    static Expected<std::unique_ptr<ChildProcess>> start(const std::vector<std::string>& command,
                                                         const std::filesystem::path& folder = {});

    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;

    /// Kills the program if it is still running.
    ~ChildProcess();

    /// False if the program no longer listens.
    bool write(std::string_view text) const;
    void close_input() const;

    /// The next line of its standard output, without the line end.
    Expected<std::string, Silence> read_line(std::optional<Instant> deadline);

    /// Its exit status, or 128 plus the signal that ended it. Empty if it is still running.
    std::optional<int> wait_for_exit(Instant deadline);

    int id() const;

private:
    explicit ChildProcess(std::unique_ptr<SystemProcess> process);

    std::unique_ptr<SystemProcess> process_;
    std::string unread_;
};

} // namespace champion::os
