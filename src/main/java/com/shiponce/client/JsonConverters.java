package com.shiponce.client;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectReader;
import com.shiponce.core.common.Coded;
import com.shiponce.core.common.Json;
import com.shiponce.core.common.Refusal;
import java.lang.annotation.Annotation;
import java.lang.reflect.Type;
import java.util.stream.Stream;
import okhttp3.MediaType;
import okhttp3.RequestBody;
import okhttp3.ResponseBody;
import retrofit2.Converter;
import retrofit2.Retrofit;

/** Speaks the API's JSON. Fields that a newer server adds to its answers are passed over. */
final class JsonConverters extends Converter.Factory {
    static final ObjectReader ANSWERS = Json.MAPPER.reader().without(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

    private static final MediaType JSON = MediaType.get("application/json");

    @Override
    public Converter<ResponseBody, Object> responseBodyConverter(Type type, Annotation[] onMethod, Retrofit retrofit) {
        ObjectReader reader = ANSWERS.forType(type);
        return body -> reader.readValue(body.bytes());
    }

    @Override
    public Converter<Object, RequestBody> requestBodyConverter(
            Type type, Annotation[] onParameter, Annotation[] onMethod, Retrofit retrofit) {
        return value -> RequestBody.create(Json.MAPPER.writeValueAsBytes(value), JSON);
    }

    @Override
    public Converter<Object, String> stringConverter(Type type, Annotation[] onParameter, Retrofit retrofit) {
        boolean inPath = Stream.of(onParameter).anyMatch(retrofit2.http.Path.class::isInstance);
        return value -> {
            String text = value instanceof Coded coded ? coded.code() : value.toString();
            if (inPath && text.matches("\\.{0,2}")) {
                throw Refusal.notFound("Nothing is named \"%s\".".formatted(text));
            }
            return text;
        };
    }
}
