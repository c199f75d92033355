// Text on its way from the lower layers to Qt.
#pragma once

#include "base/message.h"

#include <QString>
#include <filesystem>

namespace champion {

/// In the user's language.
QString translated(const Message& message);

QString to_qt(std::string_view text);
QString path_text(const std::filesystem::path& path);
std::filesystem::path to_path(const QString& text);

} // namespace champion
