#include "../run.h"
#include "core/os/windows/command_line.h"
#include "core/os/windows/win32.h"

namespace champion::cli {

int spawn_and_wait(std::vector<std::string> command, const Redirection& files) {
    const auto inheritable = [](const std::filesystem::path& file) {
        SECURITY_ATTRIBUTES security{.nLength = sizeof(security), .bInheritHandle = TRUE};
        return os::owned(CreateFileW(file.c_str(), GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ,
                                     &security, OPEN_ALWAYS, 0, nullptr));
    };
    const os::Handle input = inheritable(files.input);
    const os::Handle output = inheritable(files.output);
    const os::Handle errors = inheritable(files.errors);
    STARTUPINFOW startup{.cb = sizeof(startup),
                         .dwFlags = STARTF_USESTDHANDLES,
                         .hStdInput = input.get(),
                         .hStdOutput = output.get(),
                         .hStdError = errors.get()};
    std::wstring line = std::filesystem::path(os::command_line_of(command));
    PROCESS_INFORMATION started{};
    if (CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &startup,
                       &started) == 0) {
        return -1;
    }
    const os::Handle process(started.hProcess);
    const os::Handle thread(started.hThread);
    WaitForSingleObject(process.get(), INFINITE);
    DWORD status = 0;
    GetExitCodeProcess(process.get(), &status);
    return static_cast<int>(status);
}

} // namespace champion::cli
