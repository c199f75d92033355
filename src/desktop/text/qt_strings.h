// Text on its way from the lower layers to Qt.
#pragma once

#include "core/base/message.h"

#include <QString>
#include <filesystem>

namespace champion {

/// In the user's language.
QString translated(const Message& message);

QString to_qt(std::string_view text);
QString path_text(const std::filesystem::path& path);
std::filesystem::path to_path(const QString& text);

/// "½–½" for "1/2-1/2".
QString score_in_print(std::string_view score);

/// PGN writes "2024.03.09", with question marks for the parts that nobody knows.
QString date_in_words(const QString& date);

/// The same, with no day of the week, as in "9 Mar 2024".
QString date_in_short(const QString& date);

} // namespace champion
