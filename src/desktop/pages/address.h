// What a link in the guide's pages points to.
#pragma once

#include <QUrl>

namespace champion::pages {

struct Address {
    enum class Kind : std::uint8_t {
        contents,
        chapter,
        lesson,
        glossary,
        openings,
        trainers,
        search,
        // These stay on the page:
        term,
        move,
        exercise,
        trainer,
        print,
    };

    Kind kind = Kind::contents;
    QString name;          ///< A lesson's id, a term or a query.
    std::size_t index = 0; ///< A chapter's number, or which passage, exercise or trainer.
    std::size_t step = 0;  ///< The ply of a passage, or 1 to train with Black.

    QString link() const;
    static Address of(const QUrl& link);

    bool operator==(const Address&) const = default;
};

} // namespace champion::pages
