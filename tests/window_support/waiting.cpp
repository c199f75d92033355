#include "window_support/waiting.h"

#include <QTest>

namespace champion::test {

bool eventually(const std::function<bool()>& condition) {
    return QTest::qWaitFor(condition, 60'000);
}

} // namespace champion::test
