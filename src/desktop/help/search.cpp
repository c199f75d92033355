#include "desktop/help/search.h"

#include <algorithm>

namespace champion::help {
namespace {

constexpr qsizetype context_before = 25;
constexpr qsizetype context_length = 85;

/// Negative if there is none. "rate" should not find "separate".
qsizetype find_word(const QString& text, const QString& word, qsizetype from = 0) {
    qsizetype at = text.indexOf(word, from, Qt::CaseInsensitive);
    while (at > 0 && text[at - 1].isLetter() && text[at].isLetter()) {
        at = text.indexOf(word, at + 1, Qt::CaseInsensitive);
    }
    return at;
}

/// The whole words around a place in the text.
QString context_of(const QString& text, qsizetype at) {
    const qsizetype paragraph = text.lastIndexOf(u'\n', at) + 1;
    const qsizetype start =
        at - paragraph > context_before
            ? std::max(paragraph, text.lastIndexOf(u' ', at - context_before) + 1)
            : paragraph;
    const qsizetype end = text.indexOf(u' ', start + context_length);
    // Without a mark between them, the cells of a table would run together into nonsense.
    const QString words = text.mid(start, end < 0 ? -1 : end - start)
                              .split(u'\n', Qt::SkipEmptyParts)
                              .join(QStringLiteral(" · "));
    return (start > paragraph ? QStringLiteral("…") : QString()) + words +
           (end < 0 ? QString() : QStringLiteral("…"));
}

HelpHit hit_in(const Section& section, const HelpQuery& query) {
    const QString body = section.text.mid(section.heading.size() + 1);
    const std::vector<TextRange> spans = query.spans_in(body);
    const bool opens_at_top = spans.empty() || query.is_all_in(section.heading);
    Location place = section.place;
    place.position += query.spans_in(section.text).front().start;
    return {place, section.heading, context_of(body, opens_at_top ? 0 : spans.front().start)};
}

const std::vector<Section>& all_sections() {
    static const std::vector<Section> sections = [] {
        std::vector<Section> all;
        for (const HelpPage& page : all_pages()) {
            std::ranges::move(sections_of(page), std::back_inserter(all));
        }
        return all;
    }();
    return sections;
}

} // namespace

HelpQuery::HelpQuery(const QString& typed)
    : words_(typed.simplified().split(u' ', Qt::SkipEmptyParts)) {
    words_.removeDuplicates();
}

bool HelpQuery::is_all_in(const QString& text) const {
    return std::ranges::all_of(words_,
                               [&](const QString& word) { return find_word(text, word) >= 0; });
}

std::vector<TextRange> HelpQuery::spans_in(const QString& text) const {
    std::vector<TextRange> spans;
    for (const QString& word : words_) {
        for (qsizetype at = find_word(text, word); at >= 0; at = find_word(text, word, at + 1)) {
            spans.push_back({static_cast<int>(at), static_cast<int>(word.size())});
        }
    }
    std::ranges::sort(spans, {}, &TextRange::start);
    return spans;
}

std::vector<HelpHit> search(const HelpQuery& query) {
    if (query.empty()) {
        return {};
    }
    std::vector<HelpHit> by_heading;
    std::vector<HelpHit> by_text;
    for (const Section& section : all_sections()) {
        if (query.is_all_in(section.text)) {
            (query.is_all_in(section.heading) ? by_heading : by_text)
                .push_back(hit_in(section, query));
        }
    }
    by_heading.insert(by_heading.end(), by_text.begin(), by_text.end());
    return by_heading;
}

} // namespace champion::help
