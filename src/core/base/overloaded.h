// Joins lambdas into one visitor for std::visit.
#pragma once

namespace champion {

template <typename... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};

template <typename... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

} // namespace champion
