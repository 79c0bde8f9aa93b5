#include "core/base/message.hpp"

#include "core/base/text.hpp"

#include <fmt/args.h>
#include <utility>

namespace chessplan {

Message Message::verbatim(std::string_view text) {
    Message message;
    message.text_ = text;
    return message;
}

std::string Message::text(Translator translator) const {
    if (form_ == Form::Verbatim) {
        return text_;
    }
    if (form_ == Form::Sequence) {
        std::string joined;
        for (const Message& part : arguments_) {
            joined += part.text(translator);
        }
        return joined;
    }
    fmt::dynamic_format_arg_store<fmt::format_context> arguments;
    for (const Message& argument : arguments_) {
        arguments.push_back(argument.text(translator));
    }
    const std::optional<std::int64_t> count = form_ == Form::Counted ? std::optional(count_) : std::nullopt;
    const std::string english = count ? "{} " + text_ + (count == 1 ? "" : "s") : text_;
    const std::string pattern = translator ? translator(text_.c_str(), count).value_or(english) : english;
    try {
        return arguments_.empty() ? pattern : fmt::vformat(pattern, arguments);
    } catch (const std::runtime_error&) {
        return fmt::vformat(english, arguments); // a translation with the wrong braces
    }
}

Message& Message::operator+=(Message next) {
    if (empty()) {
        *this = std::move(next);
    } else if (!next.empty()) {
        if (form_ != Form::Sequence) {
            Message first = std::exchange(*this, {});
            form_ = Form::Sequence;
            arguments_.push_back(std::move(first));
        }
        arguments_.push_back(std::move(next));
    }
    return *this;
}

Message counted(std::int64_t count, std::string_view noun) {
    Message message = Message::verbatim(noun);
    message.form_ = Message::Form::Counted;
    message.count_ = count;
    message.arguments_.push_back(Message::verbatim(grouped(count)));
    return message;
}

Message spaced(Message first, Message second) {
    const Message space = Message::verbatim(first.empty() || second.empty() ? "" : " ");
    return std::move(first) + space + std::move(second);
}

Message messageOf(const std::exception& error) {
    if (dynamic_cast<const std::bad_alloc*>(&error)) {
        return "there is not enough memory";
    }
    const auto* worded = dynamic_cast<const Worded*>(&error);
    return worded ? worded->message : Message::verbatim(error.what());
}

} // namespace chessplan
