#include "core/os/child_process.h"
#include "core/os/windows/win32.h"
#include "support/folders.h"

#include <gmock/gmock.h>

namespace champion::os {
namespace {

TEST(ChildProcess, it_does_not_outlive_its_owner) {
    auto child = ChildProcess::start({test::program("scripted-child").string(), "sleep"}).value();
    const Handle process = owned(OpenProcess(SYNCHRONIZE, FALSE, static_cast<DWORD>(child->id())));
    EXPECT_EQ(WaitForSingleObject(process.get(), 0), WAIT_TIMEOUT);
    child.reset();
    EXPECT_EQ(WaitForSingleObject(process.get(), 0), WAIT_OBJECT_0);
}

} // namespace
} // namespace champion::os
