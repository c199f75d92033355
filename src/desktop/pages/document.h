// A page, typeset. It draws its own diagrams, and reads nothing from outside.
#pragma once

#include "desktop/pages/address.h"
#include "desktop/pages/diagram_artist.h"
#include "teaching/lessons/guide.h"

#include <QColor>
#include <QTextDocument>

namespace champion::pages {

inline constexpr int thumbnail_side = 152;

/// What the diagram with that address shows.
using Scenes = std::function<board::Scene(const Address&)>;

Scenes scenes_of(const lessons::Guide& guide);

struct Inks {
    QColor text;
    QColor muted;
    QColor accent;
    QColor done;
    QColor box;
};

class Document : public QTextDocument {
public:
    explicit Document(Scenes scenes, QObject* parent = nullptr)
        : QTextDocument(parent), scenes_(std::move(scenes)) {}

    void typeset(const QString& html, const Inks& inks, DiagramStyle diagrams);

protected:
    QVariant loadResource(int type, const QUrl& name) override;

private:
    Scenes scenes_;
    DiagramArtist diagrams_;
};

} // namespace champion::pages
