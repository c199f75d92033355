#include "desktop/help/pages.h"

#include "desktop/help/sections.h"

#include <QFile>
#include <QRegularExpression>
#include <algorithm>

namespace champion::manual {
namespace {

Page read_page(const QString& name) {
    QFile file(QStringLiteral(":/help/%1.md").arg(name));
    const QString markdown =
        file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : name;
    return {name, markdown.section(u'\n', 0, 0).remove(u'#').trimmed(), markdown};
}

std::vector<Page> read_pages() {
    std::vector pages{read_page(QStringLiteral("contents"))};
    const QRegularExpression link(QStringLiteral(R"(\]\(([a-z-]+)\.md\))"));
    for (const QRegularExpressionMatch& match : link.globalMatch(pages.front().markdown)) {
        if (std::ranges::count(pages, match.captured(1), &Page::name) == 0) {
            pages.push_back(read_page(match.captured(1)));
        }
    }
    return pages;
}

} // namespace

const std::vector<Page>& all_pages() {
    static const std::vector<Page> pages = read_pages();
    return pages;
}

const Page* page_named(const QString& name) {
    const auto page = std::ranges::find(all_pages(), name, &Page::name);
    return page == all_pages().end() ? nullptr : &*page;
}

std::optional<Place> follow_link(const Page& from, const QString& link) {
    const QString file = link.section(u'#', 0, 0);
    const QString anchor = link.section(u'#', 1);
    const Page* page = file.isEmpty() ? &from : nullptr;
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

} // namespace champion::manual
