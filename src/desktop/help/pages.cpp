#include "desktop/help/pages.h"

#include "desktop/help/sections.h"

#include <QFile>
#include <QRegularExpression>
#include <algorithm>

namespace champion::help {
namespace {

HelpPage read_page(const QString& name) {
    QFile file(QStringLiteral(":/help/%1.md").arg(name));
    const QString markdown =
        file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : name;
    return {name, markdown.section(u'\n', 0, 0).remove(u'#').trimmed(), markdown};
}

std::vector<HelpPage> read_pages() {
    std::vector pages{read_page(QStringLiteral("contents"))};
    const QRegularExpression link(QStringLiteral(R"(\]\(([a-z-]+)\.md\))"));
    for (const QRegularExpressionMatch& match : link.globalMatch(pages.front().markdown)) {
        if (std::ranges::count(pages, match.captured(1), &HelpPage::name) == 0) {
            pages.push_back(read_page(match.captured(1)));
        }
    }
    return pages;
}

} // namespace

const std::vector<HelpPage>& all_pages() {
    static const std::vector<HelpPage> pages = read_pages();
    return pages;
}

const HelpPage* page_named(const QString& name) {
    const auto page = std::ranges::find(all_pages(), name, &HelpPage::name);
    return page == all_pages().end() ? nullptr : &*page;
}

std::optional<Location> follow_link(const HelpPage& from, const QString& link) {
    const QString file = link.section(u'#', 0, 0);
    const QString anchor = link.section(u'#', 1);
    const HelpPage* page = file.isEmpty() ? &from : nullptr;
    if (file.endsWith(u".md")) {
        page = page_named(file.chopped(3));
    }
    if (!page) {
        return std::nullopt;
    }
    for (const Section& section : sections_of(*page)) {
        if (anchor.isEmpty() || anchor == anchor_of(section.heading)) {
            return section.place;
        }
    }
    return std::nullopt;
}

} // namespace champion::help
