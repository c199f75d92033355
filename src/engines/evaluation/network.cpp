#include "engines/evaluation/network.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cstring>

namespace champion::embedded {
std::span<const std::byte> standard_network(); // NOLINT(misc-use-internal-linkage): generated.
} // namespace champion::embedded

namespace champion::engine {
namespace {

static_assert(std::endian::native == std::endian::little, "The file is read as it lies.");

struct NetworkHeader {
    std::array<char, 8> signature{'C', 'H', 'A', 'M', 'P', 'N', 'E', 'T'};
    std::uint32_t version = 2;
    Shape shape;

    /// That of format 1 ends after the width.
    std::size_t size() const { return version == 1 ? 16 : sizeof(NetworkHeader); }
};
static_assert(sizeof(NetworkHeader) == 24);

Expected<NetworkHeader, std::string> read_header(std::span<const std::byte> file) {
    NetworkHeader header;
    if (file.size() < sizeof header || std::memcmp(file.data(), header.signature.data(), 8) != 0) {
        return failure("this is not a network file");
    }
    std::memcpy(&header, file.data(), sizeof header);
    if (header.version == 1) {
        header.shape = {header.shape.width};
    } else if (header.version != NetworkHeader().version) {
        return failure(fmt::format("network format {} is not known", header.version));
    }
    if (const std::string flaw = header.shape.flaw(); !flaw.empty()) {
        return failure(flaw);
    }
    return header;
}

} // namespace

std::string Shape::flaw() const {
    if (width <= 0 || width > widest || width % width_step != 0) {
        return fmt::format("a network cannot be {} wide", width);
    }
    if (relation_width < 0 || relation_width > width || relation_width % relation_step != 0) {
        return fmt::format("a network {} wide cannot have relations {} wide", width,
                           relation_width);
    }
    if (king_buckets != 1 && king_buckets != most_buckets) {
        return fmt::format("a network cannot have {} king buckets", king_buckets);
    }
    return {};
}

Network::Network(Shape shape)
    : shape_(shape), weights_(hwy::AllocateAligned<std::int16_t>(weight_count())) {
    std::fill_n(weights_.get(), weight_count(), 0);
}

std::size_t Network::weight_count() const {
    return relation_inputs * shape_.relation_width + (features() + 1 + 2 * outputs) * width() +
           outputs;
}

std::array<std::span<std::int16_t>, 2> Network::stored_in(std::uint32_t version) const {
    const int stored = version == 1 ? heads : outputs;
    return {std::span(weights_.get(), output_weights(stored)), std::span(&output_bias(0), stored)};
}

Expected<Network, std::string> Network::parse(std::span<const std::byte> file) {
    const auto header = read_header(file);
    if (!header) {
        return failure(header.error());
    }
    Network network(header->shape);
    const auto [weights, biases] = network.stored_in(header->version);
    const std::size_t size = header->size() + weights.size_bytes() + biases.size_bytes();
    if (file.size() != size) {
        return failure(fmt::format("the file has {} bytes, and a network {} wide needs {}",
                                   file.size(), network.width(), size));
    }
    std::memcpy(weights.data(), &file[header->size()], weights.size_bytes());
    std::memcpy(biases.data(), &file[size - biases.size_bytes()], biases.size_bytes());
    if (std::any_of(network.output_weights(0), network.output_weights(outputs),
                    [](int weight) { return std::abs(weight) > largest_output_weight; })) {
        return failure("an output weight is out of range");
    }
    return network;
}

std::string Network::to_file() const {
    const NetworkHeader header{.shape = shape_};
    const std::span weights(weights_.get(), weight_count());
    std::string file(sizeof header + weights.size_bytes(), '\0');
    std::memcpy(file.data(), &header, sizeof header);
    std::memcpy(file.data() + sizeof header, weights.data(), weights.size_bytes());
    return file;
}

const Network& Network::standard() {
    static const Network network = parse(embedded::standard_network()).value();
    return network;
}

} // namespace champion::engine
