// The Windows API, and the ownership of its handles.
#pragma once

#include "core/os/descriptor.h"

#include <io.h>
#include <windows.h>

#include <algorithm>
#include <memory>

namespace champion::os {

/// In UTF-16 units, with the final zero. It is the limit of an environment variable too.
inline constexpr DWORD longest_path = 32'768;

/// It leaves the last error as it was, since a handle is often closed on the way to reporting one.
struct CloseKeepingError {
    void operator()(HANDLE handle) const {
        const DWORD pending = GetLastError();
        CloseHandle(handle);
        SetLastError(pending);
    }
};

using Handle = std::unique_ptr<void, CloseKeepingError>;

/// Some calls fail with null and others with INVALID_HANDLE_VALUE. Either gives an empty one.
inline Handle owned(HANDLE handle) {
    return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

/// Whatever is put into this job is killed when its handle is closed, as it is if we crash.
inline Handle job_that_ends_with_us() {
    Handle job(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof(limits));
    return job;
}

/// A `Descriptor` is one of the C library's, which stands for a handle.
inline HANDLE handle_of(const Descriptor& file) {
    return file ? reinterpret_cast<HANDLE>(_get_osfhandle(file.number())) : INVALID_HANDLE_VALUE;
}

/// As much of a buffer as one call can read or write.
inline DWORD for_one_call(std::size_t size) {
    return static_cast<DWORD>(std::min<std::size_t>(size, 1 << 30));
}

} // namespace champion::os
