// A page cut at its headings: what a link points to, and what a search finds.
#pragma once

#include "desktop/help/pages.h"

namespace champion::help {

struct Section {
    Location place;
    QString heading;
    QString text; ///< From the heading on, with one character for each of the page's.
};

std::vector<Section> sections_of(const HelpPage& page);

/// Qt gives a heading no anchor. This is the one that Git hosts give, so a link works in both.
QString anchor_of(const QString& heading);

} // namespace champion::help
