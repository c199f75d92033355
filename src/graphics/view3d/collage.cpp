#include "graphics/view3d/collage.h"

#include <QPainter>
#include <span>

namespace champion::view3d {

namespace {

/// The area of every layer but those that both lists have, in the same order.
QRegion difference(std::span<const Layer> before, std::span<const Layer> after) {
    QRegion changed;
    const auto add = [&](std::span<const Layer> layers) {
        for (const Layer& layer : layers) {
            changed += layer.sprite->area();
        }
    };
    for (const Layer& layer : after) {
        const auto kept = std::ranges::find(before, layer);
        if (kept == before.end()) {
            add({&layer, 1});
        } else {
            add({before.begin(), kept});
            before = {kept + 1, before.end()};
        }
    }
    add(before);
    return changed;
}

} // namespace

Collage::Collage(QSize size) : picture_(size, QImage::Format_RGB32) {}

QRegion Collage::arrange(std::vector<Layer> layers) {
    const QRegion changed = difference(layers_, layers) & picture_.rect();
    layers_ = std::move(layers);
    QPainter painter(&picture_);
    for (const QRect& rect : changed) {
        for (const auto& [sprite, opacity] : layers_) {
            const QRect part = rect & sprite->area();
            if (!part.isEmpty()) {
                painter.setOpacity(opacity);
                painter.drawImage(part.topLeft(), sprite->image, part.translated(-sprite->corner));
            }
        }
    }
    return changed;
}

} // namespace champion::view3d
