self.offlineFiles = {{ [url_for("offline.page"), static("css/site.css"), static("css/offline.css"), static("js/offline.js")] | tojson }};
importScripts({{ static("js/service-worker.js") | tojson }});
