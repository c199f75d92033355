#include "core/os/windows/pipe.h"

#include <fmt/format.h>

#include <atomic>

namespace champion::os {

Pipe::Pipe(Direction direction) : finished_(CreateEventW(nullptr, TRUE, FALSE, nullptr)) {
    constexpr DWORD capacity = 1 << 16;
    static std::atomic<int> serial = 0;
    const std::string name =
        fmt::format(R"(\\.\pipe\champion-{}-{})", GetCurrentProcessId(), ++serial);
    const bool is_to_child = direction == Direction::to_child;
    const DWORD way = is_to_child ? PIPE_ACCESS_OUTBOUND : PIPE_ACCESS_INBOUND;
    our_end_ = owned(
        CreateNamedPipeA(name.c_str(), way | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                         PIPE_REJECT_REMOTE_CLIENTS, 1, capacity, capacity, 0, nullptr));
    if (finished_ && our_end_) {
        SECURITY_ATTRIBUTES inherited{.nLength = sizeof(inherited), .bInheritHandle = TRUE};
        const DWORD rights = is_to_child ? GENERIC_READ : GENERIC_WRITE | FILE_READ_ATTRIBUTES;
        childs_end_ =
            owned(CreateFileA(name.c_str(), rights, 0, &inherited, OPEN_EXISTING, 0, nullptr));
    }
}

Pipe::Count Pipe::write(std::string_view bytes, Duration patience) const {
    OVERLAPPED transfer{.hEvent = finished_.get()};
    return finish(WriteFile(our_end_.get(), bytes.data(), for_one_call(bytes.size()), nullptr,
                            &transfer) != 0,
                  transfer, patience);
}

Pipe::Count Pipe::read(std::span<char> buffer, Duration patience) const {
    OVERLAPPED transfer{.hEvent = finished_.get()};
    return finish(ReadFile(our_end_.get(), buffer.data(), for_one_call(buffer.size()), nullptr,
                           &transfer) != 0,
                  transfer, patience);
}

Pipe::Count Pipe::finish(bool is_done, OVERLAPPED& transfer, Duration patience) const {
    using Silence = ChildProcess::Silence;
    if (!is_done && GetLastError() != ERROR_IO_PENDING) {
        return failure(Silence::closed);
    }
    if (WaitForSingleObject(finished_.get(), static_cast<DWORD>(patience.count())) ==
        WAIT_TIMEOUT) {
        CancelIoEx(our_end_.get(), &transfer); // It may still have finished in the meantime.
    }
    DWORD count = 0;
    const bool is_open = GetOverlappedResult(our_end_.get(), &transfer, &count, TRUE) != 0 ||
                         GetLastError() == ERROR_OPERATION_ABORTED;
    return count > 0 ? Count(count) : failure(is_open ? Silence::timed_out : Silence::closed);
}

} // namespace champion::os
