// One direction of the connection to a child process. It is a named pipe, because a wait on an
// anonymous one cannot be given a time limit.
#pragma once

#include "core/os/system_process.h"
#include "core/os/windows/win32.h"

namespace champion::os {

class Pipe {
public:
    enum class Direction : std::uint8_t { to_child, from_child };
    using Count = Expected<std::size_t, ChildProcess::Silence>;

    explicit Pipe(Direction direction);

    /// The end for the child to inherit. It is empty if the pipe could not be made.
    Handle take_childs_end() { return std::move(childs_end_); }

    Count write(std::string_view bytes, Duration patience) const;
    Count read(std::span<char> buffer, Duration patience) const;
    void close() { our_end_.reset(); }

private:
    /// Waits for a read or a write that has been begun, and calls it off if it takes too long.
    Count finish(bool is_done, OVERLAPPED& transfer, Duration patience) const;

    Handle finished_;
    Handle our_end_;
    Handle childs_end_;
};

} // namespace champion::os
