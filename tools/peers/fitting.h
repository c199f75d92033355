// Fits the model of the user's peers to reviewed games.
#pragma once

#include "teaching/insights/peer_model.h"

namespace champion::peers {

/// Each has a digest and a rating.
insights::PeerModel fit(std::span<const insights::PlayedGame> players);

/// The text of fitted_peers.cpp, before it is formatted.
std::string source_of(const insights::PeerModel& model);

} // namespace champion::peers
