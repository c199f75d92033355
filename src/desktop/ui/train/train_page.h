// One of the pages of Train. It fills the panel while there is no task on the board.
#pragma once

#include "desktop/services/train_host.h"
#include "desktop/ui/commands/command.h"

#include <QWidget>

namespace champion::ui {

class TrainPage : public QWidget {
public:
    virtual void refresh() = 0;

    /// What the panel's main button does here. With no label there is none.
    virtual Behaviour main_action() const { return {}; }

protected:
    explicit TrainPage(services::TrainHost& host) : host_(host) {}

    services::TrainHost& host() const { return host_; }
    const train::Trainer& trainer() const { return host_.trainer(); }
    const train::TrainContext& training() const { return trainer().context(); }

    std::function<void()> sender_of(train::Event event) const {
        return [&host = host_, event = std::move(event)] { host.send(event); };
    }

private:
    services::TrainHost& host_;
};

} // namespace champion::ui
