// A running program and the connection to it, as each system has them. It is for this layer alone.
#pragma once

#include "core/os/child_process.h"

#include <span>

namespace champion::os {

class SystemProcess {
public:
    /// Null if it cannot be started, and `last_error` says why.
    static std::unique_ptr<SystemProcess> start(const std::vector<std::string>& command,
                                                const std::filesystem::path& folder);

    SystemProcess() = default;
    SystemProcess(const SystemProcess&) = delete;
    SystemProcess& operator=(const SystemProcess&) = delete;

    /// Kills the program if it is still running.
    virtual ~SystemProcess() = default;

    virtual int id() const = 0;

    /// How many of the bytes it took. Empty if it took none in that time, or no longer listens.
    virtual std::optional<std::size_t> send(std::string_view bytes, Duration patience) = 0;
    virtual void close_input() = 0;

    /// How many bytes of its output have come, which is never zero.
    virtual Expected<std::size_t, ChildProcess::Silence> receive(std::span<char> buffer,
                                                                 Duration patience) = 0;

    /// Empty while it is running.
    virtual std::optional<int> exit_status() = 0;
};

} // namespace champion::os
