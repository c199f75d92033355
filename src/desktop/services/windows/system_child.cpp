#include "desktop/services/system_child.h"

#include "core/os/windows/win32.h"

namespace champion::services {

void keep_as_child(QProcess& process, bool in_background) {
    QObject::connect(&process, &QProcess::started, [&process, in_background] {
        static const os::Handle job = os::job_that_ends_with_us();
        const os::Handle child(
            OpenProcess(PROCESS_SET_QUOTA | PROCESS_TERMINATE | PROCESS_SET_INFORMATION, FALSE,
                        static_cast<DWORD>(process.processId())));
        AssignProcessToJobObject(job.get(), child.get());
        if (in_background) {
            SetPriorityClass(child.get(), BELOW_NORMAL_PRIORITY_CLASS);
        }
    });
}

} // namespace champion::services
