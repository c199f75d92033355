#include "desktop/services/worker.h"

namespace champion::services {

Worker::Worker() {
    inside_.moveToThread(&thread_);
    thread_.start();
}

Worker::~Worker() {
    post([this] { thread_.quit(); });
    thread_.wait();
}

void Worker::finish() {
    QMetaObject::invokeMethod(&inside_, [] {}, Qt::BlockingQueuedConnection);
}

} // namespace champion::services
