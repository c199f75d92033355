// The program's line icons, in whatever colour the theme asks for.
#pragma once

#include <QColor>
#include <QIcon>
#include <QString>

namespace champion::help {

/// The drawing `:/icons/NAME.svg`, sharp at any size and fainter when disabled. The icon is null if
/// there is no such drawing.
QIcon tinted_icon(const QString& name, QColor color);

} // namespace champion::help
