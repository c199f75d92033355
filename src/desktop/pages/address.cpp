#include "desktop/pages/address.h"

namespace champion::pages {

QString Address::link() const {
    return QStringLiteral("guide:%1/%2/%3/").arg(static_cast<int>(kind)).arg(index).arg(step) +
           QUrl::toPercentEncoding(name);
}

Address Address::of(const QUrl& link) {
    const QString path = link.path();
    const auto number = [&](int field) { return path.section(u'/', field, field).toUInt(); };
    return {static_cast<Kind>(number(0)), path.section(u'/', 3), number(1), number(2)};
}

} // namespace champion::pages
