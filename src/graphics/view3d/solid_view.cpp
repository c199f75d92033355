#include "graphics/view3d/solid_view.h"

#include "graphics/view/background.h"
#include "graphics/view3d/shot.h"

#include <QPainter>
#include <QtMath>

namespace champion::view3d {

namespace {

/// The whole pixels that cover `rect` at another scale.
QRect rescaled(const QRect& rect, qreal scale) {
    return QRectF(QPointF(rect.topLeft()) * scale, QSizeF(rect.size()) * scale).toAlignedRect();
}

} // namespace

struct SolidView::Parts {
    explicit Parts(std::unique_ptr<Canvas> canvas) : studio(std::move(canvas)) {}

    Studio studio;
    SharedSprite background;
    std::optional<Shot> shot;
    Collage collage;
};

std::unique_ptr<SolidView> SolidView::create() {
    return create(Canvas::create());
}

std::unique_ptr<SolidView> SolidView::create(std::unique_ptr<Canvas> canvas) {
    if (!canvas || !canvas->make_current()) {
        return nullptr;
    }
    auto parts = std::make_unique<Parts>(std::move(canvas));
    if (!parts->studio.is_ready()) {
        return nullptr;
    }
    return std::unique_ptr<SolidView>(new SolidView(std::move(parts)));
}

SolidView::SolidView(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}

SolidView::~SolidView() = default;

void SolidView::hand_to(QThread* thread) {
    parts_->studio.canvas().hand_to(thread);
}

void SolidView::resize(QSize size, qreal pixel_ratio) {
    if (size == size_ && pixel_ratio == pixel_ratio_) {
        return;
    }
    size_ = size;
    pixel_ratio_ = pixel_ratio;
    shown_.reset();
    const QSize pixels = rescaled({QPoint(), size}, pixel_ratio).size();
    parts_->collage = Collage(pixels);
    parts_->background.reset();
}

void SolidView::set_look(const view::Look& look) {
    if (look != look_) {
        look_ = look;
        parts_->studio.set_theme(theme_of(look));
        parts_->background.reset();
        shown_.reset();
    }
}

QRegion SolidView::show(const board::Scene& scene) {
    if (size_.isEmpty() || scene == shown_) {
        return {};
    }
    auto& [studio, background, shot, collage] = *parts_;
    if (!background) {
        background = std::make_shared<const Sprite>(
            Sprite{view::draw_background(look_, collage.picture().size())});
    }
    if (!shown_ || shown_->viewpoint != scene.viewpoint) {
        shot.emplace(studio, collage.picture().size(), scene.viewpoint);
    }
    shown_ = scene;

    std::vector<Layer> layers{{background}};
    shot->lay_out(scene, layers);
    studio.tidy_up();
    QRegion changed;
    for (const QRect& rect : collage.arrange(std::move(layers))) {
        changed += rescaled(rect, 1 / pixel_ratio_);
    }
    return changed & QRect(QPoint(), size_);
}

void SolidView::paint(QPainter& painter, const QRect& part) const {
    const QImage& picture = parts_->collage.picture();
    const QRectF source = rescaled(part, pixel_ratio_) & picture.rect();
    if (!source.isEmpty()) {
        const QRectF target(source.topLeft() / pixel_ratio_, source.size() / pixel_ratio_);
        painter.drawImage(target, picture, source);
    }
}

std::optional<Square> SolidView::pick(QPointF point) const {
    if (!parts_->shot) {
        return std::nullopt;
    }
    const QPoint pixel(qFloor(point.x() * pixel_ratio_), qFloor(point.y() * pixel_ratio_));
    const std::optional<Square> piece = parts_->shot->piece_at(pixel);
    return piece ? piece : board::square_under(board_point(point));
}

board::Point SolidView::board_point(QPointF point) const {
    return parts_->shot ? parts_->shot->camera().point_at(point * pixel_ratio_) : board::Point();
}

QPointF SolidView::view_point(board::Point point) const {
    return parts_->shot ? parts_->shot->camera().pixel_of(point) / pixel_ratio_ : QPointF();
}

QImage SolidView::portrait(Piece piece, int pixels) {
    Studio& studio = parts_->studio;
    // Pieces keep their sizes beside a queen, as they are offered when a pawn promotes.
    const float height = std::max(studio.height_of(piece.role()), studio.height_of(Role::queen));
    const Camera camera = Camera::close_up(height, pixels);
    const Sprite sprite = studio.pieces(camera, Detail::fine, std::array{Pose{piece}}).front();
    return sprite.image.copy(camera.view().translated(-sprite.corner));
}

} // namespace champion::view3d
