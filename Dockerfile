FROM node:24-bookworm-slim AS build
WORKDIR /app
COPY . .
RUN npm run build && npm run avatar && npm prune --omit=dev --ignore-scripts

FROM node:24-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/lsl lsl
COPY --from=build /app/migrations migrations
RUN chmod +x dist/server/main.js \
  && ln -s /app/dist/server/main.js /usr/local/bin/rezdesk \
  && install -d -o node -g node -m 700 /data

ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
USER node
WORKDIR /data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=60s CMD ["node", "--eval", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["rezdesk", "serve"]
