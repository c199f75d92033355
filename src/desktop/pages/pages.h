// The pages of the guide as they are read on the screen, with the pupil's progress marked.
#pragma once

#include "desktop/pages/address.h"
#include "teaching/lessons/guide.h"
#include "teaching/lessons/progress.h"

#include <QCoreApplication>

namespace champion::pages {

class Pages {
    Q_DECLARE_TR_FUNCTIONS(Pages)

public:
    Pages(const lessons::Guide& guide, const lessons::Progress& progress)
        : guide_(guide), progress_(progress) {}

    /// For `Document`. An address that leads nowhere gives the contents.
    QString html(const Address& page) const;

private:
    QString contents() const;
    QString chapter(std::size_t number) const;
    QString glossary() const;
    QString openings() const;
    QString trainers() const;
    QString findings(const QString& query) const;

    QString lesson(const lessons::Lesson& lesson) const;
    QString block(const lessons::Lesson& lesson, const lessons::Block& block) const;
    QString trainer(const lessons::Lesson& lesson, const lessons::Block& block) const;
    QString neighbours(const lessons::Lesson& lesson) const;

    static QString tick(bool is_done, std::size_t number);

    const lessons::Guide& guide_;
    const lessons::Progress& progress_;
};

/// A heading, a paragraph or an item, which are the same on the screen and on paper.
QString prose_of(const lessons::Block& block);

} // namespace champion::pages
