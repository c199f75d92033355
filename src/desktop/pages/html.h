// The small pieces of HTML that the guide's pages are made of. Text from the guide is escaped here.
#pragma once

#include "desktop/pages/address.h"
#include "teaching/lessons/guide.h"

namespace champion::pages {

/// Of the cell that numbers a row.
inline constexpr int number_width = 38;

QString escaped(std::string_view text);
QString element(const char* tag, const QString& inside, const char* style = "");
QString link_to(const Address& address, const QString& inside, const char* style = "");
QString link_to(const lessons::Lesson& lesson);
QString html_of(const lessons::Text& text);

/// Two cells side by side, of which the first has that width.
QString side_by_side(const QString& left, int width, const QString& right, const char* style = "");

/// A picture that `Document` draws. The address names a lesson, and a move or an exercise of it.
QString diagram(const Address& address, int side);

} // namespace champion::pages
