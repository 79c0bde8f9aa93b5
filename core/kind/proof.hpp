#pragma once

#include "core/base/message.hpp"
#include "core/board/square.hpp"

#include <memory>
#include <span>

namespace chessplan {

/// The most that a certificate may hold. A longer proof is too large to write down.
constexpr std::size_t kMaxCertificateBytes = std::size_t{128} * 1024 * 1024;

/// A proof, or the lack of one, in words.
struct Explanation {
    /// One short sentence for the answer card: "No plan of 10 moves exists."
    Message summary;
    /// A few plain sentences, shown under "Why?". A proof by search says so, and gives its size.
    Message argument;

    /// Both as one, in English.
    [[nodiscard]] std::string text() const { return spaced(summary, argument).text(); }
};

/// Why an answer is right. It must be the argument that the solver really used.
///
/// Each kind has a plain struct for each of its arguments, which owns the facts that it rests on. It needs
/// `Explanation explain() const`, and the squares that it is about, if any, are its member `squares`.
class Proof {
public:
    Proof() = default;
    template <typename Value>
        requires requires(const Value& value) { Explanation{value.explain()}; } && (!std::is_same_v<Value, Proof>)
    Proof(Value value) : held_(std::make_shared<const Holder<Value>>(std::move(value))) {}

    explicit operator bool() const { return held_ != nullptr; }
    [[nodiscard]] Explanation explain() const { return held_ ? held_->explain() : Explanation{}; }
    /// Lasts as long as any copy of the proof.
    [[nodiscard]] std::span<const Square> evidence() const { return held_ ? held_->evidence() : std::span<Square>(); }
    /// Null for another sort of proof.
    template <typename Value>
    [[nodiscard]] const Value* as() const {
        const auto* holder = dynamic_cast<const Holder<Value>*>(held_.get());
        return holder ? &holder->value : nullptr;
    }

private:
    struct Held {
        virtual ~Held() = default;
        [[nodiscard]] virtual Explanation explain() const = 0;
        [[nodiscard]] virtual std::span<const Square> evidence() const = 0;
    };
    template <typename Value>
    struct Holder final : Held {
        explicit Holder(Value held) : value(std::move(held)) {}
        [[nodiscard]] Explanation explain() const override { return value.explain(); }
        [[nodiscard]] std::span<const Square> evidence() const override {
            if constexpr (requires { value.squares; }) {
                return value.squares;
            }
            return {};
        }

        Value value;
    };

    std::shared_ptr<const Held> held_;
};

/// What a look at the board shows, such as that there is nothing to do.
struct Evident {
    Explanation words;
    std::vector<Square> squares;

    [[nodiscard]] Explanation explain() const { return words; }
};

} // namespace chessplan
