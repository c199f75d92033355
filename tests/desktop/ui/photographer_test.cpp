#include "desktop/ui/board/photographer.h"
#include "window_fixture.h"

#include <QThread>

namespace champion::ui {
namespace {

class Photographs : public testing::TestWithParam<profile::View> {
protected:
    void order(QObject& client, int side) {
        photographer.take({GetParam(),
                           [this, side](view::BoardView& view) {
                               shot_on = QThread::currentThread();
                               return picture_of(view, {.size = {side, side}});
                           },
                           &client,
                           [this](const QImage& picture) { sides.push_back(picture.width()); }});
    }

    std::vector<int> sides;
    std::atomic<QThread*> shot_on = nullptr;
    Photographer photographer;
};
IN_BOTH_VIEWS(Photographs);

TEST_P(Photographs, come_later_and_in_order_and_solid_ones_are_taken_on_another_thread) {
    QObject client;
    order(client, 60);
    order(client, 40);
    EXPECT_THAT(sides, testing::IsEmpty());
    ASSERT_TRUE(test::eventually([&] { return sides.size() == 2; }));
    EXPECT_THAT(sides, testing::ElementsAre(60, 40));
    EXPECT_EQ(shot_on != QThread::currentThread(), GetParam() == profile::View::solid);
}

TEST_P(Photographs, are_not_delivered_to_a_client_that_has_cancelled_or_gone) {
    QObject stays;
    QObject cancels;
    auto goes = std::make_unique<QObject>();
    order(cancels, 10);
    order(*goes, 20);
    order(stays, 30);
    if (GetParam() == profile::View::solid) {
        QCoreApplication::processEvents(); // The first is now being taken.
    }
    photographer.cancel(cancels);
    goes.reset();
    order(cancels, 40);
    photographer.finish();
    EXPECT_THAT(sides, testing::ElementsAre(30, 40));
}

} // namespace
} // namespace champion::ui
