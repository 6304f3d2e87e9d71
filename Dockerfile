FROM node:24-bookworm AS build
WORKDIR /app
COPY . .
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:24-bookworm-slim
COPY --from=build /app/package.json /app/words.txt /app/LICENSE /app/
COPY --from=build /app/node_modules /app/node_modules
COPY --from=build /app/dist /app/dist
COPY --from=build /app/data /app/data
COPY --from=build /app/locales /app/locales
COPY --from=build /app/migrations /app/migrations
COPY --chmod=755 deploy/run-with-back-off.sh /usr/local/bin/
RUN ln -s /app/dist/src/cli/main.js /usr/local/bin/wordle-bot && install -d -o node -g node /data

USER node
WORKDIR /data
VOLUME /data
ENV NODE_ENV=production METRICS_PORT=9464
HEALTHCHECK --start-period=60s CMD node -e "fetch('http://127.0.0.1:$METRICS_PORT/health').then((r) => process.exit(r.ok ? 0 : 1))"
CMD ["run-with-back-off.sh"]
