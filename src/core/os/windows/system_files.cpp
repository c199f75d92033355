#include "core/os/system_files.h"

#include "core/os/windows/win32.h"

#include <thread>

namespace champion::os {
namespace {

Descriptor descriptor_for(Handle handle) {
    const int number =
        handle ? _open_osfhandle(reinterpret_cast<std::intptr_t>(handle.get()), 0) : -1;
    if (number >= 0) {
        std::ignore = handle.release();
    }
    return Descriptor(number);
}

/// Others may go on reading, writing, renaming and removing the file, as they can on POSIX.
Descriptor open_shared(const Path& path, DWORD rights, DWORD disposition) {
    constexpr DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    return descriptor_for(owned(CreateFileW(path.c_str(), rights, sharing, nullptr, disposition,
                                            FILE_ATTRIBUTE_NORMAL, nullptr)));
}

OVERLAPPED at_offset(std::uint64_t offset) {
    OVERLAPPED place{};
    place.Offset = static_cast<DWORD>(offset);
    place.OffsetHigh = static_cast<DWORD>(offset >> 32);
    return place;
}

std::optional<std::size_t> read_from(const Descriptor& file, std::span<char> buffer,
                                     OVERLAPPED* place) {
    DWORD count = 0;
    if (ReadFile(handle_of(file), buffer.data(), for_one_call(buffer.size()), &count, place) != 0) {
        return count;
    }
    const bool is_at_end =
        GetLastError() == ERROR_HANDLE_EOF || GetLastError() == ERROR_BROKEN_PIPE;
    return is_at_end ? std::optional<std::size_t>(0) : std::nullopt;
}

LARGE_INTEGER large(std::uint64_t number) {
    return {.QuadPart = static_cast<LONGLONG>(number)};
}

/// A virus scanner or the search index often holds a file for a moment after it has been written.
bool move_patiently(const Path& from, const Path& to, DWORD flags) {
    constexpr int most_tries = 10;
    for (int tries = 1; MoveFileExW(from.c_str(), to.c_str(), flags | MOVEFILE_WRITE_THROUGH) == 0;
         ++tries) {
        const bool is_held =
            GetLastError() == ERROR_SHARING_VIOLATION || GetLastError() == ERROR_ACCESS_DENIED;
        if (!is_held || tries == most_tries) {
            return false;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(4 * tries));
    }
    return true;
}

} // namespace

std::error_code last_error_code() {
    return {static_cast<int>(GetLastError()), std::system_category()};
}

Descriptor open_to_read(const Path& path) {
    return open_shared(path, GENERIC_READ, OPEN_EXISTING);
}

Descriptor open_standard_input() {
    HANDLE copy = nullptr;
    DuplicateHandle(GetCurrentProcess(), GetStdHandle(STD_INPUT_HANDLE), GetCurrentProcess(), &copy,
                    0, FALSE, DUPLICATE_SAME_ACCESS);
    return descriptor_for(owned(copy));
}

Descriptor open_to_write(const Path& path) {
    return open_shared(path, GENERIC_WRITE | FILE_READ_ATTRIBUTES, OPEN_EXISTING);
}

/// A new file gets the access that its folder gives, and the user's folders are private already.
Descriptor create_new(const Path& path, Access /*access*/) {
    return open_shared(path, GENERIC_READ | GENERIC_WRITE | WRITE_DAC, CREATE_NEW);
}

Descriptor open_to_lock(const Path& path) {
    return open_shared(path, GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS);
}

bool is_locked_by_another(const Descriptor& file) {
    // Nobody else can read a byte that is locked, so it is one far beyond the end.
    OVERLAPPED place = at_offset(std::uint64_t{1} << 40);
    return LockFileEx(handle_of(file), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0,
                      &place) == 0 &&
           GetLastError() == ERROR_LOCK_VIOLATION;
}

std::optional<FileFacts> facts_of(const Descriptor& file) {
    if (GetFileType(handle_of(file)) != FILE_TYPE_DISK) {
        return FileFacts();
    }
    BY_HANDLE_FILE_INFORMATION facts{};
    if (GetFileInformationByHandle(handle_of(file), &facts) == 0) {
        return std::nullopt;
    }
    return FileFacts{.size = std::uint64_t{facts.nFileSizeHigh} << 32 | facts.nFileSizeLow,
                     .is_regular = true,
                     .has_other_names = facts.nNumberOfLinks > 1};
}

std::optional<std::size_t> read_some(const Descriptor& file, std::span<char> buffer) {
    return read_from(file, buffer, nullptr);
}

std::optional<std::size_t> read_some_at(const Descriptor& file, std::uint64_t offset,
                                        std::span<char> buffer) {
    OVERLAPPED place = at_offset(offset);
    return read_from(file, buffer, &place);
}

bool reserve_room(const Descriptor& file, std::uint64_t size) {
    FILE_ALLOCATION_INFO room{large(size)};
    // Less room than the file has would cut it short.
    return size <= facts_of(file).value_or(FileFacts{.size = size}).size ||
           SetFileInformationByHandle(handle_of(file), FileAllocationInfo, &room, sizeof(room)) !=
               0 ||
           GetLastError() != ERROR_DISK_FULL;
}

bool set_size(const Descriptor& file, std::uint64_t size) {
    FILE_END_OF_FILE_INFO end{large(size)};
    return SetFileInformationByHandle(handle_of(file), FileEndOfFileInfo, &end, sizeof(end)) != 0;
}

bool sync_to_disk(const Descriptor& file) {
    return GetFileType(handle_of(file)) != FILE_TYPE_DISK || FlushFileBuffers(handle_of(file)) != 0;
}

bool rename_over(const Path& from, const Path& to) {
    return move_patiently(from, to, MOVEFILE_REPLACE_EXISTING);
}

bool rename_unless_taken(const Path& from, const Path& to) {
    return move_patiently(from, to, 0);
}

Path past_links(const Path& path) {
    const DWORD attributes = GetFileAttributesW(path.c_str());
    if (attributes == INVALID_FILE_ATTRIBUTES || (attributes & FILE_ATTRIBUTE_REPARSE_POINT) == 0) {
        return path;
    }
    std::wstring target(longest_path, L'\0');
    target.resize(GetFinalPathNameByHandleW(handle_of(open_shared(path, 0, OPEN_EXISTING)),
                                            target.data(), longest_path, FILE_NAME_NORMALIZED));
    return target.empty() ? path : Path(target);
}

bool make_private_folder(const Path& folder) {
    return CreateDirectoryW(folder.c_str(), nullptr) != 0;
}

int own_process_id() {
    return static_cast<int>(GetCurrentProcessId());
}

} // namespace champion::os
