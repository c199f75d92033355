// A page of the guide, typeset. It draws its own diagrams, and reads nothing from outside.
#pragma once

#include "guide/guide.h"

#include <QColor>
#include <QTextDocument>

namespace champion::book {

inline constexpr int thumbnail_side = 152;

struct Inks {
    QColor text;
    QColor muted;
    QColor accent;
    QColor done;
    QColor box;
};

class Document : public QTextDocument {
public:
    explicit Document(const guide::Guide& guide, QObject* parent = nullptr)
        : QTextDocument(parent), guide_(guide) {}

    /// Each diagram is drawn on `diagram_pixels` device pixels, whatever room it is given.
    void typeset(const QString& html, const Inks& inks, int diagram_pixels);

protected:
    QVariant loadResource(int type, const QUrl& name) override;

private:
    const guide::Guide& guide_;
    int diagram_pixels_ = thumbnail_side;
};

} // namespace champion::book
