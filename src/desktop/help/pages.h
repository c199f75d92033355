// The manual's pages, which are compiled in from content/help, and the links between them.
#pragma once

#include <QString>
#include <optional>
#include <vector>

namespace champion::manual {

struct Page {
    QString name; ///< Its file's, without ".md".
    QString title;
    QString markdown;
};

/// The contents page, and then the pages that it links to, in that order.
const std::vector<Page>& all_pages();

/// Null if there is no such page.
const Page* page_named(const QString& name);

/// A place in the manual.
struct Place {
    const Page* page = nullptr;
    int position = 0; ///< Counted in characters of the page as it is shown.

    bool operator==(const Place&) const = default;
};

/// Where a link such as "files.md#my-games" leads. Empty for anything outside the manual.
std::optional<Place> follow_link(const Page& from, const QString& link);

} // namespace champion::manual
