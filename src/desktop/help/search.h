// Finds the sections of the manual that hold all the words of a query.
#pragma once

#include "desktop/help/sections.h"

#include <QStringList>

namespace champion::help {

struct TextRange {
    int start;
    int length;
};

/// Words to be found in any order and any case, each at the start of a word of the text.
class HelpQuery {
public:
    HelpQuery() = default;
    explicit HelpQuery(const QString& typed);

    bool empty() const { return words_.empty(); }
    bool is_all_in(const QString& text) const;

    /// Every occurrence of every word, from first to last.
    std::vector<TextRange> spans_in(const QString& text) const;

private:
    QStringList words_;
};

struct HelpHit {
    Location place; ///< Of the first word that was found.
    QString heading;
    QString context;
};

/// Sections whose headings match come first, and the rest in the manual's order.
std::vector<HelpHit> search(const HelpQuery& query);

} // namespace champion::help
