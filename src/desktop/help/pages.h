// The manual's pages, which are compiled in from content/help, and the links between them.
#pragma once

#include <QString>
#include <optional>
#include <vector>

namespace champion::help {

struct HelpPage {
    QString name; ///< Its file's, without ".md".
    QString title;
    QString markdown;
};

/// The contents page, and then the pages that it links to, in that order.
const std::vector<HelpPage>& all_pages();

/// Null if there is no such page.
const HelpPage* page_named(const QString& name);

/// A place in the manual.
struct Location {
    const HelpPage* page = nullptr;
    int position = 0; ///< Counted in characters of the page as it is shown.

    bool operator==(const Location&) const = default;
};

/// Where a link such as "files.md#my-games" leads. Empty for anything outside the manual.
std::optional<Location> follow_link(const HelpPage& from, const QString& link);

} // namespace champion::help
