{# A browser fetches the files again when this text changes, so it names the language too. #}
self.offlineLanguage = {{ language() | tojson }};
self.offlineFiles = {{ [url_for("offline.page"), static("css/site.css"), static("css/offline.css"), static("js/floor.js"), static("js/offline.js"), static("js/kept.js"), static("js/player.js")] | tojson }};
self.downloads = {{ [url_for("data.export_json"), url_for("data.export_csv")] | tojson }};
importScripts({{ static("js/service-worker.js") | tojson }});
