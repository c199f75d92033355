#include "core/os/system_process.h"

#include "core/os/system_places.h"
#include "core/os/windows/command_line.h"
#include "core/os/windows/pipe.h"

#include <array>

namespace champion::os {
namespace {

/// Empty if we have no standard error, as a window has not.
Handle inheritable_standard_error() {
    HANDLE copy = nullptr;
    DuplicateHandle(GetCurrentProcess(), GetStdHandle(STD_ERROR_HANDLE), GetCurrentProcess(), &copy,
                    0, TRUE, DUPLICATE_SAME_ACCESS);
    return owned(copy);
}

/// Gives a child its three standard handles and no other. If it got a pipe that another thread is
/// making for another child, that pipe would never close.
class Startup {
public:
    Startup(HANDLE input, HANDLE output, HANDLE errors) : handles_{input, output, errors} {
        SIZE_T size = 0;
        InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
        list_.resize(size);
        info_.StartupInfo = {.cb = sizeof(info_),
                             .dwFlags = STARTF_USESTDHANDLES,
                             .hStdInput = input,
                             .hStdOutput = output,
                             .hStdError = errors};
        info_.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(list_.data());
        InitializeProcThreadAttributeList(info_.lpAttributeList, 1, 0, &size);
        UpdateProcThreadAttribute(info_.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                  handles_.data(), (errors != nullptr ? 3 : 2) * sizeof(HANDLE),
                                  nullptr, nullptr);
    }
    Startup(const Startup&) = delete;
    Startup& operator=(const Startup&) = delete;
    ~Startup() { DeleteProcThreadAttributeList(info_.lpAttributeList); }

    STARTUPINFOW* info() { return &info_.StartupInfo; }

private:
    std::array<HANDLE, 3> handles_;
    std::vector<std::byte> list_;
    STARTUPINFOEXW info_{};
};

class WindowsProcess final : public SystemProcess {
public:
    ~WindowsProcess() override {
        if (process_) {
            TerminateProcess(process_.get(), 1);
            WaitForSingleObject(process_.get(), INFINITE);
        }
    }

    bool launch(const Path& program, std::wstring command_line, const Path& folder) {
        const Handle input = input_.take_childs_end();
        const Handle output = output_.take_childs_end();
        if (!input || !output) {
            return false;
        }
        const Handle errors = inheritable_standard_error();
        Startup startup(input.get(), output.get(), errors.get());
        // It is held until it is in the job. Started from a window, it would open a console.
        const DWORD flags = EXTENDED_STARTUPINFO_PRESENT | CREATE_SUSPENDED |
                            (GetConsoleWindow() == nullptr ? CREATE_NO_WINDOW : 0);
        PROCESS_INFORMATION started{};
        if (CreateProcessW(program.c_str(), command_line.data(), nullptr, nullptr, TRUE, flags,
                           nullptr, folder.empty() ? nullptr : folder.c_str(), startup.info(),
                           &started) == 0) {
            return false;
        }
        process_.reset(started.hProcess);
        const Handle thread(started.hThread);
        AssignProcessToJobObject(job_.get(), process_.get());
        ResumeThread(thread.get());
        return true;
    }

    int id() const override { return static_cast<int>(GetProcessId(process_.get())); }

    std::optional<std::size_t> send(std::string_view bytes, Duration patience) override {
        if (exit_status()) { // Something that it started may still hold the pipe open.
            return std::nullopt;
        }
        const Pipe::Count count = input_.write(bytes, patience);
        return count ? std::optional(*count) : std::nullopt;
    }

    void close_input() override { input_.close(); }

    Pipe::Count receive(std::span<char> buffer, Duration patience) override {
        return output_.read(buffer, patience);
    }

    std::optional<int> exit_status() override {
        DWORD status = 0;
        const bool has_ended = WaitForSingleObject(process_.get(), 0) == WAIT_OBJECT_0 &&
                               GetExitCodeProcess(process_.get(), &status) != 0;
        return has_ended ? std::optional(static_cast<int>(status)) : std::nullopt;
    }

private:
    Handle job_ = job_that_ends_with_us();
    Pipe input_{Pipe::Direction::to_child};
    Pipe output_{Pipe::Direction::from_child};
    Handle process_;
};

} // namespace

std::unique_ptr<SystemProcess> SystemProcess::start(const std::vector<std::string>& command,
                                                    const Path& folder) {
    const auto program = program_at(command.front());
    if (!program) {
        SetLastError(ERROR_FILE_NOT_FOUND);
        return nullptr;
    }
    auto process = std::make_unique<WindowsProcess>();
    const bool is_running =
        process->launch(*program, Path(command_line_of(command)).native(), folder);
    return is_running ? std::move(process) : nullptr;
}

} // namespace champion::os
